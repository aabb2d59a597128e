asking-fresh = Start over
asking-figures = The numbers
