"""The real server under faults and other players' load. Run by `make test-release`."""
