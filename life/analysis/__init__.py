"""What becomes of a seed, and which objects it leaves. All of it is pure."""
