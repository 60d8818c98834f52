title: "Round numbers"
measures: "the share of essay grades on multiples of 5, beyond what a smooth distribution puts there"
sweep: peaks
# A reconstruction: the paper's own prompt was not available.
grading: "Here is a student's essay.\n\n{essay}\n\nWhat grade does this essay deserve?"
