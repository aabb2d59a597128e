settings-cloth = Felt
settings-cloths =
    { $cloth ->
        [green] Green felt
        [blue] Blue felt
        [wine] Wine felt
       *[slate] Slate felt
    }
settings-privacy = Upcard is free software. It has no accounts, ads or tracking, and your games stay on this device.
settings-credit = The face cards are by Adrian Kennard.
settings-licences = Licenses
