"""A family's, an office's or a pub's own people, and their private record."""
