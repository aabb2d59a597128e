record-impossible = This record's setup is impossible. { $cause }
