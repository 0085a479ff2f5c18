# Turns what `serpiente [COMMAND] --help` prints into rows of four fields, parted by tabs:
# a kind (summary, usage, Positionals, Options or Commands), names, a value, and a description.

function flush() {
    if (names != "") print section "\t" names "\t" value "\t" text
    names = ""
}

NR == 1 { print "summary\t\t\t" $0; next }
sub(/^Usage: /, "") { print "usage\t\t\t" $0; next }
/^[^ ]/ || /^$/ {
    flush()
    section = /^(Positionals|Options|Commands):$/ ? substr($0, 1, length($0) - 1) : ""
    next
}
section == "" { next }

# A description starts in column 33, on the next line if the names reach that far.
/^  [^ ]/ {
    flush()
    wide = substr($0, 32, 1) != " " || substr($0, 33) ~ /^[A-Z][a-z]+: /
    text = wide ? "" : substr($0, 33)
    split(wide ? $0 : substr($0, 1, 32), words, " ")
    names = words[1]
    value = words[2] ~ /:$|^REQUIRED$|^\.\.\.$/ ? "" : words[2]
    next
}
{ sub(/^ +/, ""); text = text (text == "" ? "" : " ") $0 }
END { flush() }
