"""The web server. It is private: the command and the routes are the public interface."""
