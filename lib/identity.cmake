# Writes OUTPUT: a source file that holds one hash of SOURCES. A store keeps runs under that hash,
# so no change to the simulator can meet a stale result. Run it with cmake -P, from lib/.
set(hashes)
foreach(source IN LISTS SOURCES)
  file(SHA256 ${source} hash)
  string(APPEND hashes "${source} ${hash}\n")
endforeach()
string(SHA256 identity "${hashes}")
string(SUBSTRING ${identity} 0 16 identity)
file(WRITE ${OUTPUT} "#include <string_view>
namespace skerry {
extern const std::string_view kSimulatorIdentity = \"${identity}\";
}
")
