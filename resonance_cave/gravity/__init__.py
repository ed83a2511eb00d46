"""The gravity game: model, rules and searches. No pygame, file or clock."""
