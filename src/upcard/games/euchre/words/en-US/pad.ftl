euchre-pad-maker = Who called { -trumps }?
    .topic = Maker
