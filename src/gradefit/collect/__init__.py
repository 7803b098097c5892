"""From a platform's download to the students' folders in submitted/."""
