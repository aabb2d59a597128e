### What any screen may need. It is downloaded before the first, so keep it small.

# Printed down a joker's corner, in about six letters.
shell-joker-mark =
    { $card ->
        [LJ] LITTLE
        [BJ] BIG
       *[JK] JOKER
    }
shell-card-face-down = a card face down
shell-suit = { SUIT($suit) }
shell-card = { CARD($card, form: "figures") }
# Whoever sends a challenge without giving a name.
shell-a-friend = A friend
shell-server-unreachable = The server cannot be reached. Check the connection, and that Upcard is running.
shell-storage =
    { $trouble ->
        [full] This browser’s storage is full. You can play on, but the game is not being saved.
       *[blocked] This browser is blocking storage. You can play on, but the game is not being saved.
    }
shell-back = Back
shell-close = Close
shell-cancel = Cancel
shell-score = { SCORE($points) }
shell-gain = { GAIN($points) }
shell-percent = { $percent }%

## A screen that cannot be shown.

shell-broken-title = That did not work
shell-broken-fault = Something went wrong on this screen. Your games are safe.
shell-broken-retry = Try again
shell-broken-menu = Go to the menu
shell-broken =
    { $problem ->
        [download] This part of the page could not be downloaded. Check the connection. Your games are safe.
        [outdated] Upcard has been updated since this page was opened. Try again to load the new version.
       *[unknown] There is nothing at this address. The link may have been cut short.
    }

## An engine that cannot start.

shell-cannot-start-cause =
    { $kind ->
        [no-webassembly] This browser has WebAssembly turned off, and the computer players need it.
        [outdated] Upcard has been updated since this page was opened.
        [too-slow] Upcard has not started after a minute.
       *[fault] Upcard was downloaded, but this browser could not start it.
    }
shell-cannot-start-remedy =
    { $kind ->
        [no-webassembly] On an iPhone, iPad or Mac the usual cause is Lockdown Mode. You can turn that off for this site alone, under Website Settings in Safari’s page menu. A friends’ table works without it.
        [outdated] Load the new version to go on. Your games are safe.
        [too-slow] Check the connection, and close other tabs and apps to free some memory. Your games are safe.
       *[fault] Close other tabs and apps to free some memory, or update the browser. Your games are safe.
    }
shell-cannot-start-button =
    { $kind ->
        [outdated] Load the new version
       *[other] Try again
    }

## Handing over a file on an iPhone.

shell-share-title = Your file is ready
shell-share-about = To keep it on this device, choose Save to Files in the list that opens.
shell-share-open = Save or send it
shell-share-failed = The list could not be opened. Try again.
