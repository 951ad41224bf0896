#pragma once

#include "core/exchange/network/network_file.h"
#include "tests/support/failure_of.h"
#include "tests/support/replaced.h"

#include <gmock/gmock.h>

// One network in each format: whether to take a coat, if the grass is wet from rain or from the hose.

namespace troupe {

inline constexpr std::string_view kLawnXdsl = R"(<?xml version="1.0" encoding="UTF-8"?>
<smile version="1.0" id="Lawn">
<nodes>
<cpt id="Rain"><state id="yes"/><state id="no"/><probabilities>0.2 0.8</probabilities></cpt>
<cpt id="Hose"><state id="off"/><state id="low"/><state id="full"/><probabilities>0.5 0.3 0.2</probabilities></cpt>
<cpt id="Grass"><state id="wet"/><state id="dry"/><parents>Rain Hose</parents>
<probabilities>0.7 0.3 0.8 0.2 1 0 0 1 0.4 0.6 0.9 0.1</probabilities></cpt>
<decision id="Coat"><state id="take"/><state id="leave"/><parents>Grass</parents></decision>
<utility id="Comfort"><parents>Coat Rain</parents><utilities>5 -1 -10 2</utilities></utility>
</nodes>
<extensions><genie version="1.0" name="A lawn">
<node id="Rain"><name>Did it rain?</name><position>0 0 80 40</position></node>
<node id="Grass"><name>Grass</name><position>0 300 80 340</position></node>
</genie></extensions>
</smile>
)";

inline constexpr std::string_view kLawnHugin = R"(% A lawn
net { node_size = (80 40); HR_Desc = "100% {odd}; \"text\""; }
node Rain { label = "Did it rain?"; position = (0 300); states = ("yes" "no"); }
discrete node Hose { states = ("off" "low" "full"); }
node Grass { position = (0 0); states = ("wet" "dry"); }
decision Coat { states = ("take" "leave"); }
utility Comfort { }
potential (Rain) { data = ( 0.2 0.8 ); experience = ( 10 ); }
potential (Hose |) { data = ( 0.5 0.3 0.2 ); }
potential (Grass | Rain Hose) {
  data = (((0.7 0.3)(0.8 0.2)(1 0)) % it rained ( 1 2
          ((0 1)(0.4 0.6)(0.9 0.1)));
}
potential (Coat | Grass) {}
potential (Comfort | Coat Rain) { data = ((5 -1) (-10 2)); }
)";

inline constexpr std::string_view kLawnNetica = R"(// ~->[DNET-1]->~
bnet Lawn {
visual V1 { nodefont = font {shape= "Arial"; size= 9;}; NodeSet Node {Color = 0x00E1E1E1;}; };
node Rain { kind = NATURE; states = (yes, no); parents = (); probs = (0.2, 0.8); evidence = no;
  title = "Did it\n\
    rain?"; visual V1 { center = (40, 20); }; };
node Hose { states = (off, low, full); probs = (0.5, 0.3, 0.2); /* a ; comment */ };
node Note { kind = CONSTANT; discrete = FALSE; title = "See http://example.org"; };
node Grass { states = (wet, dry); parents = (Rain, Hose); visual V1 { center = (40, 320); };
  probs = (((0.7, 0.3), (0.8, 0.2), (1, 0)), // yes ;
           ((0, 1), (0.4, 0.6), (0.9, 0.1)))); };
node Coat { kind = DECISION; states = (take, leave); parents = (Grass); functable = (leave, leave); };
node Comfort { kind = UTILITY; discrete = FALSE; parents = (Coat, Rain); functable = (5, -1, -10, 2); };
};
)";

inline constexpr std::string_view kLawnXmlBif = R"(<?xml version="1.0"?>
<!DOCTYPE BIF [ <!ELEMENT BIF ( NETWORK )*> <!ATTLIST BIF VERSION CDATA #REQUIRED> ]>
<BIF VERSION="0.3"><NETWORK><NAME>Lawn</NAME>
<VARIABLE TYPE="nature"><NAME>Rain</NAME><OUTCOME>yes</OUTCOME><OUTCOME>no</OUTCOME>
<PROPERTY>description = Did it rain?</PROPERTY><PROPERTY>position = (40, 20)</PROPERTY></VARIABLE>
<VARIABLE><NAME>Hose</NAME><OUTCOME>off</OUTCOME><OUTCOME>low</OUTCOME><OUTCOME>full</OUTCOME></VARIABLE>
<VARIABLE><NAME>Grass</NAME><OUTCOME>wet</OUTCOME><OUTCOME>dry</OUTCOME><PROPERTY>position = (40, 320)</PROPERTY></VARIABLE>
<VARIABLE TYPE="decision"><NAME>Coat</NAME><OUTCOME>take</OUTCOME><OUTCOME>leave</OUTCOME></VARIABLE>
<VARIABLE TYPE="utility"><NAME>Comfort</NAME><OUTCOME>0</OUTCOME></VARIABLE>
<DEFINITION><FOR>Rain</FOR><TABLE>0.2 0.8</TABLE></DEFINITION>
<DEFINITION><FOR>Hose</FOR><TABLE>0.5 0.3 0.2</TABLE></DEFINITION>
<DEFINITION><FOR>Grass</FOR><GIVEN>Rain</GIVEN><GIVEN>Hose</GIVEN>
<TABLE>0.7 0.3 0.8 0.2 1 0<!-- no rain -->0 1 0.4 0.6 0.9 0.1</TABLE></DEFINITION>
<DEFINITION><FOR>Coat</FOR><GIVEN>Grass</GIVEN></DEFINITION>
<DEFINITION><FOR>Comfort</FOR><GIVEN>Coat</GIVEN><GIVEN>Rain</GIVEN><TABLE>5 -1 -10 2</TABLE></DEFINITION>
</NETWORK></BIF>
)";

/// BIF has no decisions.
inline constexpr std::string_view kLawnBif = R"bif(// A lawn
network Lawn { property author "Lee; Ann"; }
variable Rain { type discrete [ 2 ] { yes, no }; property position = (40, 20); }
variable Hose { type discrete[3] {off,low,full}; /* a } comment */ }
variable Grass { type discrete [ 2 ] { wet, dry }; property "position = (40, 320)"; }
probability ( Rain ) { table 0.2, 0.8; }
probability ( Hose ) { table 0.5 0.3 0.2 ; }
probability ( Grass | Rain, Hose ) {
  (no, full) 0.9, 0.1;
  (yes, off) 0.7, 0.3;
  (no, off) 0, 1;
  (yes, low) 0.8, 0.2;
  (no, low) 0.4, 0.6;
  default 1, 0;
}
)bif";

inline constexpr std::array kLawnFiles{kLawnXdsl, kLawnHugin, kLawnNetica, kLawnXmlBif, kLawnBif};

inline NetworkImport importOf(std::string_view bytes) {
    return readNetworkFile({"lawn", std::string(bytes)});
}

inline std::string refusalOf(std::string_view bytes) {
    return failureOf([&] { importOf(bytes); });
}

inline decision::NetworkNode nodeIn(std::string_view bytes, std::string_view name) {
    const decision::Network network = importOf(bytes).network;
    return network.nodes.at(findNode(network, name).index());
}

inline std::string warningsOf(std::string_view bytes) {
    std::string text;
    for (const Diagnostic& warning : importOf(bytes).warnings) {
        text.append(describe(warning)).append("\n");
    }
    return text;
}

} // namespace troupe
