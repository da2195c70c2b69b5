namespace orbat {}
