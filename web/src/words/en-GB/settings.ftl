### Settings.

settings-title = Settings
settings-name = Your name
settings-name-hint = Tap a face to change it. A new name is used from your next game.
settings-bots = The computer players
settings-name-for = A new name for { $bot }
settings-own-face = Choose your face
settings-face-of = Choose a face for { $name }
settings-choose-face = Choose a face
settings-face = Face { $number }
settings-usual-face = As it was at first
settings-large = Large text and cards
settings-play = Play
settings-speed = Speed
settings-speed-hint = Fast and Instant also give Expert less time to think.
settings-speeds =
    { $speed ->
        [slow] Slow
        [normal] Normal
        [fast] Fast
       *[instant] Instant
    }
settings-play-forced = Play a forced card for me
settings-play-forced-hint = A card is forced when no other is allowed.
settings-when-forced =
    { $when ->
        [never] Never
        [last] At the end
       *[always] Always
    }
settings-confirm-tap = Tap twice to play
settings-confirm-tap-hint = The first tap only lifts a card, or marks a bid or a pass.
settings-sound = Sound
settings-sort = Sort my hand
settings-sorts =
    { $sort ->
        [high-first] High to low
        [low-first] Low to high
       *[by-rank] By rank
    }
settings-four-colour = Four-{ -colour } suits
settings-four-colour-hint = Green clubs and blue diamonds.
settings-look = Look
settings-cloth = Cloth
settings-cloths =
    { $cloth ->
        [green] Green cloth
        [blue] Blue cloth
        [wine] Wine cloth
       *[slate] Slate cloth
    }
settings-back = Backs of the cards
settings-backs =
    { $back ->
        [red] Red backs
        [blue] Blue backs
        [purple] Purple backs
       *[black] Black backs
    }
settings-theme = Theme
settings-themes =
    { $theme ->
        [auto] Automatic
        [light] Light
       *[dark] Dark
    }
settings-about = About
settings-privacy = Upcard is free software. It has no accounts, adverts or tracking, and your games stay on this device.
settings-credit = The court cards are by Adrian Kennard.
settings-licences = Licences
settings-language = Language
# Each language is named in that language.
settings-languages =
    { $language ->
        [en-GB] British English
        [en-US] American English
       *[auto] Automatic
    }
