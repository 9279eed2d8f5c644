// Each script calls `kready __complete WORD… PARTIAL`, which prints one candidate to a line and then kubectl's
// directive: `:0` to complete files, `:4` not to, and `:6` also to add no space. After `--flag=`, candidates are values.

const bash = `_kready() {
  local words lines line=\${COMP_LINE:0:COMP_POINT}
  read -ra words <<< "$line"
  [[ $line == *[[:space:]] ]] && words+=("")
  local partial=\${words[\${#words[@]}-1]} IFS=$'\\n'
  [[ $partial == -*=* ]] && partial=\${partial#*=}
  read -rd '' -a lines < <(kready __complete "\${words[@]:1}" 2>/dev/null)
  local directive=\${lines[\${#lines[@]}-1]}
  unset "lines[\${#lines[@]}-1]"
  # Bash replaces only what follows the last = or : of the word.
  local kept=\${partial%"\${partial##*[=:]}"}
  COMPREPLY=("\${lines[@]#"$kept"}")
  [[ $directive == :0 ]] && compopt -o default 2>/dev/null
  [[ $directive == :6 ]] && compopt -o nospace 2>/dev/null
  return 0
}
complete -F _kready kready
`;

const zsh = `#compdef kready
_kready() {
  local -a lines
  lines=("\${(@f)$(kready __complete "\${(@)words[2,CURRENT]}" 2>/dev/null)}")
  local directive=\${lines[-1]}
  lines[-1]=()
  [[ $PREFIX == -*=* ]] && compset -P 1 '*='
  case $directive in
    :0) compadd -a lines || _files ;;
    :6) compadd -S '' -a lines ;;
    *) compadd -a lines ;;
  esac
}
if [[ $funcstack[1] == _kready ]]; then _kready; else compdef _kready kready; fi
`;

const fish = `function __kready
    set -l partial (commandline -ct)
    set -l lines (kready __complete (commandline -opc)[2..] "$partial" 2>/dev/null)
    set -l flag (string match -r -- '^-[^=]*=' "$partial")
    if test "$lines[-1]" = :0
        set -p lines (__fish_complete_path (string replace -r -- '^-[^=]*=' '' "$partial"))
    end
    set -e lines[-1]
    for line in $lines
        echo "$flag$line"
    end
end
complete -c kready -f -a '(__kready)'
`;

const powershell = `Register-ArgumentCompleter -Native -CommandName kready -ScriptBlock {
    param($partial, $ast, $cursor)
    $before = $ast.CommandElements | Select-Object -Skip 1 | Where-Object { $_.Extent.EndOffset -lt $cursor }
    $words = @($before | ForEach-Object { $_.Extent.Text })
    # Older versions drop an empty argument.
    $last = if ($partial) { $partial } else { ' ' }
    $flag = if ($partial -match '^-[^=]*=') { $Matches[0] } else { '' }
    & kready __complete @words $last 2>$null | Where-Object { $_ -notmatch '^:[0-9]+$' } | ForEach-Object { "$flag$_" }
}
`;

/** The script for each shell. */
export const SCRIPTS = { bash, zsh, fish, powershell };
