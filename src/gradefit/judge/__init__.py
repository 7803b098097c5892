"""From one submission to its verdicts, with no gradebook."""
