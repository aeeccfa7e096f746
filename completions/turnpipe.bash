# Tab completion for turnpipe. Add to ~/.bashrc: eval "$(turnpipe completion bash)"
_turnpipe() {
    local reply files=+o
    COMPREPLY=()
    while IFS= read -r reply; do
        if [[ $reply == :files ]]; then
            files=-o
        else
            COMPREPLY+=("$reply")
        fi
    done < <("${1/#\~/$HOME}" __complete bash "${COMP_LINE:0:COMP_POINT}" "$2" 2>/dev/null </dev/null)
    # Bash 3.2, as on macOS, has no compopt: there, file names are offered whenever nothing else is.
    compopt "$files" default 2>/dev/null || true
}
complete -o default -F _turnpipe turnpipe
