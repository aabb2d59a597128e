## Questions. A topic is a word or two over the answers.

euchre-pad-maker = Who made { -trumps }?
    .topic = Maker
euchre-pad-alone = Did { $name } go alone?
    .topic = Alone
euchre-pad-defended-alone = Did a defender play alone?
    .topic = Defended alone

## Under the makers' points.

euchre-pad-cell =
    { $tricks ->
        [5]
            { $alone ->
                [yes] alone
               *[no] march
            }
       *[other] took { $tricks }
    }
euchre-pad-euchred = euchred
