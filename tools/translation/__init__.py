"""Keeps the Chinese edition in step with the English one. See docs/translating.md."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
