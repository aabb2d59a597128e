server-no-such-table = There is no such table. Its host may have closed it, or it sat idle for { $days } days, or the link is cut short.
server-handover-link-spent = This link has been used, or has expired. Ask the old browser for a new one.
server-reopening = This table is being reopened.
