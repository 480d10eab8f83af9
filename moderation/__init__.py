"""Reports of one player by another, and the queue in which admins close them."""
