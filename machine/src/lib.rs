//! Runs and records a student's Java, C++, C or Go, exactly or not at all.
