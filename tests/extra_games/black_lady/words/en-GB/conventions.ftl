black-lady-conventions-for-itself = It plays for itself.
