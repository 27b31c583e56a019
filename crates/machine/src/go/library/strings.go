package library_strings

func Repeat(text string, times int) (all string) {
	if times < 0 {
		panic("strings: negative Repeat count")
	}
	for range times {
		all += text
	}
	return
}

func Join(parts []string, separator string) (all string) {
	for at, part := range parts {
		if at > 0 {
			all += separator
		}
		all += part
	}
	return
}
