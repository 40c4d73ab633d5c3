"""A module for each command. Each has a function of its own name, and EXAMPLES."""
