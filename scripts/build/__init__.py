"""Scripts that remake the data and pictures that the project ships."""
