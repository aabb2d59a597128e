whist-guide-trumps-none = There is no { -trumps } in any deal.
whist-guide-trumps-rotate = { CAPITAL(-trumps) } goes by deal, in rotation: { JOIN(SUIT($suits), by: ", ") }.
whist-guide-names = It was once called Whisk. Its relatives include Bid Whist, Solo Whist and Knockout Whist.
