# CPack has no setting for the packages that dpkg-shlibdeps should leave out.
set(SHLIBDEPS_EXECUTABLE dpkg-shlibdeps -xlibsdl2-2.0-0 -xlibstb0)
