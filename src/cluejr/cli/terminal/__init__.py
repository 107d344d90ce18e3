"""Drawing and story-telling for the terminal. Text from a file reaches Rich only as `plain`."""
