"""The `balcao` command."""
