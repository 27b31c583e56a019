package library_debug

// SetGCPercent is called by solutions that chase the judge's clock. It changes no result.
func SetGCPercent(percent int) int { return 100 }
