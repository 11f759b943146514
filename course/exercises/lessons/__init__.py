"""The exercises of each lesson: a module `lessonNN` with a list `EXERCISES`."""
