"""The one loop that joins hearing, rules, announcer and screen."""
