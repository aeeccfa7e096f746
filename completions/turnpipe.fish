# Tab completion for turnpipe. Add to ~/.config/fish/config.fish: turnpipe completion fish | source
function __turnpipe_complete
    set -l words (commandline -opc)
    set -l current (commandline -ct)
    set -l program (string replace -r '^~' $HOME -- $words[1])
    set -l typed (string unescape -- $current)
    set -l replies ($program __complete words $words[2..-1] "$typed" 2>/dev/null </dev/null)
    if test "$replies[1]" = :files
        __fish_complete_path "$current"
    else if set -q replies[1]
        printf '%s\n' $replies
    end
end
complete -c turnpipe -f -k -a '(__turnpipe_complete)'
