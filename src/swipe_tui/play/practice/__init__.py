"""Practice in progress: one learner's drills, rounds and solitaire."""
