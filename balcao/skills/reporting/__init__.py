"""The attendances that the report counts."""
