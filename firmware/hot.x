/* Code and tables that are copied to RAM at start, where the flash cache cannot make them wait.
   They are chosen by their mangled names, since the core may not use `link_section`.
   A pattern that matches nothing fails `cargo xtask firmware`, unless its game is left out. */
SECTIONS {
    .hot : ALIGN(4) {
        /* Painting, and feeding the wire */
        *(.text.*17gridcade_firmware5panel*4show)
        *(.text.*7display5paint5paint .text.*7display5paint3art*)
        *(.text.*7display5paint*5Strip4fill .text.*7display5paint*5Strip4text)
        *(.text.*7display5paint5tiles*12row_of_tiles)

        /* Caro's search. With its code here, the cache is left to its patterns and its network. */
        *(.text.*4caro6engine8position* .text.*4caro6engine5lines*6toggle)
        *(.text.*4caro6engine3vcf* .text.*4caro6engine6search* .text.*4caro6engine7network*)
        *(.rodata.*4caro6engine8patterns6window6TABLES*)

        . = ALIGN(4);
    } > RAM AT > FLASH
} INSERT AFTER .data;
