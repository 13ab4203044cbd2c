# shellcheck shell=bash

# Copies a UTF-8 file with the first clipboard program that works, and fails if none does.
# Their output is closed because xclip and wl-copy stay behind, holding it open.
copy_to_clipboard() {
  # pbcopy reads the locale's encoding, and clip.exe reads Hangul rightly only as UTF-16.
  LC_ALL=en_US.UTF-8 pbcopy <"$1" ||
    wl-copy --type 'text/plain;charset=utf-8' <"$1" ||
    xclip -selection clipboard <"$1" ||
    xsel --clipboard --input <"$1" ||
    iconv -f UTF-8 -t UTF-16LE <"$1" | clip.exe
} >/dev/null 2>&1

# Asks the terminal itself to copy a file, which works over SSH. It never says whether it did.
copy_through_terminal() {
  [[ ${TERM-} == dumb ]] || printf '\033]52;c;%s\a' "$(base64 <"$1" | tr -d '\r\n')"
}
