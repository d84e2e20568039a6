# shellcheck shell=bash
_fingertip() {
    local word=${COMP_WORDS[COMP_CWORD]} choices
    case ${COMP_WORDS[COMP_CWORD - 1]} in
    --size | --scale | --letters | --tolerance | --target | --package | --arch) compopt +o default 2>/dev/null; return ;;
    --record | --replay | --device | --screenshot | --report | --video | --inspect | --diff | --output) return ;;
    esac
    if [[ $word == -* ]]; then
        choices="--fullscreen --lock --letters --predict --size --record --replay --device --screenshot --headless --scale"
        choices+=" --video --all --json --report --strict --tolerance --diff --target --package --watch --help --version"
        choices+=" --output --arch --kiosk --yes --inspect"
    elif ((COMP_CWORD == 1)); then
        choices="run build spots pieces paint check export inspect convert compare drive shrink"
    fi
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}
complete -o default -F _fingertip fingertip
