"""The maze as a graph, what speeds up searches on it, and the interface of a finder."""
