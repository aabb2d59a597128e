### Why a file can't be imported.

## Each follows a sentence that says what is damaged. $field is a name in the file's JSON.

history-part-missing = Its "{ $field }" has a part missing.
history-field-cannot-be = Its "{ $field }" can't be { $value }.
