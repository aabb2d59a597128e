name: House rule
description: Your table plays it differently, and Upcard can't be set up that way.
title: "House rule: "
body:
  - type: textarea
    id: rules
    attributes:
      label: The nearest rules that Upcard has
      description: Set them up, open How to play, and copy the box at the end of the Rules.
      render: text
  - type: textarea
    id: instead
    attributes:
      label: What does your table do instead?
      description: A worked example helps most, with the bids, the tricks taken and the score that you would write down.
    validations:
      required: true
  - type: input
    id: where
    attributes:
      label: What do you call the game, and where did you learn it?
