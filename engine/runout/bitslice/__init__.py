"""Score thousands of deals with each operation on a Python int. Nothing here knows of text or ranges."""
