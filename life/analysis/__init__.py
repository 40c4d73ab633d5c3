"""What becomes of a seed, and which objects it leaves. Every function here is pure."""
