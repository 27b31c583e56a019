package library_strconv

func Itoa(number int) string { return fmt.Sprint(number) }
