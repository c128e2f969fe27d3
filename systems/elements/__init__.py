"""The systems of the elements in `components.elements`. Each runs only in a maze that has its element."""
