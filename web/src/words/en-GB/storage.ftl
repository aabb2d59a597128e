### Keeping the games safe, and working offline.

storage-warning = This browser may clear your games
storage-fleeting = Your games end with this address
storage-title = Keep your games safe
storage-why =
    { $device ->
        [fleeting] This address ends when your host stops sharing it, and the games and scores kept here go with it.
        [apple] Your games and scores are only in this browser, which may clear them if you stay away for a week.
       *[other] Your games and scores are only in this browser, which may clear them if the device runs short of space.
    }
storage-install = They are safer once Upcard is installed as an app. Look in its menu for Install, Add to Home screen or Add to Dock.
storage-firefox = Firefox will keep them if you allow it to.
storage-ask = Ask Firefox to keep them
storage-back-up = An export is yours to keep, and any Upcard can import it.
storage-everyone = Every player on this device is in the export.
storage-export = Export everything
storage-not-exported = The export could not be made. Try again.
storage-later = Not now
storage-done = Done

## On an iPhone or iPad.

storage-ios-lead = On your Home Screen, Upcard keeps them. It starts empty there, so bring them with you:
storage-ios-export = Tap Export everything, below.
storage-ios-install = Tap the browser’s Share button, then Add to Home Screen.
storage-ios-import = Open Upcard from its icon. Under You, then Past games, tap Import a file and choose your export.

## A save that cannot be read.

storage-unreadable-notice = A saved game cannot be read. It has been kept just as it was found.
storage-unreadable-download = Download it
storage-unreadable-discard = Delete it
storage-unreadable-confirm = Delete the unreadable game?
storage-unreadable-warning = It cannot be brought back, unless you have downloaded it.

## The offline copy.

storage-offline-ready = Works offline
storage-offline-copying = Getting ready to work offline…
storage-offline-update-now = Update
storage-offline-other-tabs = Close Upcard’s other tabs, then update.
