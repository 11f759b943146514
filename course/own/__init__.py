"""A problem that a user writes. It is above `exercises`, whose ids it must not take."""
