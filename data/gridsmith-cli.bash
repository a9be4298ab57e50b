# Bash completion for gridsmith-cli. Commands and options are read from its --help, so they are
# always those of the version that is installed.
# shellcheck shell=bash

_gridsmith_cli_offer() {
  mapfile -t COMPREPLY < <(compgen -W "$1" -- "$2")
}

_gridsmith_cli_help() {
  LC_ALL=C "${COMP_WORDS[0]/#\~/$HOME}" "$@" --help 2>/dev/null
}

# Offering nothing leaves it to Bash, which completes file names.
_gridsmith_cli() {
  local word=${COMP_WORDS[COMP_CWORD]} option=${COMP_WORDS[COMP_CWORD - 1]} help value
  COMPREPLY=()

  if ((COMP_CWORD == 1)); then
    help=$(_gridsmith_cli_help | sed -nE 's/^  ([a-z]+) .*/\1/p')
    _gridsmith_cli_offer "$help --help --version" "$word"
    return
  fi

  # What follows -- is another program's command line.
  if [[ " ${COMP_WORDS[*]:0:COMP_CWORD} " == *' -- '* ]]; then return; fi

  # Bash splits --option=value into three words.
  if [[ $word == = ]]; then
    word=
  elif [[ $option == = ]]; then
    option=${COMP_WORDS[COMP_CWORD - 2]}
  fi

  help=$(_gridsmith_cli_help "${COMP_WORDS[1]}")
  value=$(awk -v option="$option=" '/^  -/ {
    for (i = 1; i <= 2; i++) if (index($i, option) == 1) print substr($i, length(option) + 1)
  }' <<<"$help")

  case $value in
    '')
      if [[ $word == -* ]]; then
        _gridsmith_cli_offer "$(sed -nE 's/^  (-., )?(--[a-z-]+).*/\2/p' <<<"$help")" "$word"
      fi
      ;;
    KIND) _gridsmith_cli_offer 'surveillance princesses' "$word" ;;
    *'|'*) _gridsmith_cli_offer "${value//|/ }" "$word" ;;
    OUT | FILE | SOURCE) ;;
    *) compopt +o default 2>/dev/null ;;
  esac
}

complete -o default -F _gridsmith_cli gridsmith-cli
