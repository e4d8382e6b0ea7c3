package org.coverwright.examples.orders;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.springframework.http.MediaType.APPLICATION_JSON;
import static org.springframework.test.web.servlet.request.MockMvcRequestBuilders.post;
import static org.springframework.test.web.servlet.setup.MockMvcBuilders.standaloneSetup;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.util.List;
import org.coverwright.Boundaries;
import org.coverwright.TestCase;
import org.junit.jupiter.api.TestInstance;
import org.springframework.mock.web.MockHttpServletResponse;
import org.springframework.test.web.servlet.MockMvc;

@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class OrderApiTest {
    final ObjectMapper json = new ObjectMapper().findAndRegisterModules();
    MockMvc server = standaloneSetup(new OrderController()).build();

    @Boundaries
    void rejectsJustTheWrongField(OrderRequest order, TestCase testCase) throws Exception {
        MockHttpServletResponse response = server.perform(
                        post("/orders").contentType(APPLICATION_JSON).content(json.writeValueAsBytes(order)))
                .andReturn()
                .getResponse();

        assertEquals(testCase.isValid() ? 201 : 400, response.getStatus());
        if (testCase.violation().isPresent()) {
            // Spring leaves out a validator's marks for keys and elements, such as ".<map value>".
            String field = testCase.violation().get().path().replaceAll("\\.?<[^>]+>", "");
            assertEquals(List.of(field), json.readValue(response.getContentAsByteArray(), List.class));
        }
    }
}
