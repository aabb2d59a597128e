five-hundred-coach-dearer-to-outbid = either bid would win the game, and this is costlier for them to outbid than { $bid }
