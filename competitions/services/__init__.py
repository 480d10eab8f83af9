"""Every change to a competition. Each is made through `holding`."""
